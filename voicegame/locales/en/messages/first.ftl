### The first run. Each .also lists other words to listen for, between upright bars.

first-welcome = Welcome to Ninety-Nine.
first-position = A few first questions.
first-help = Say "skip" for the next question, or "menu" to skip them all.
    .touch = Choose an answer, or Skip.
first-reminder = Say "skip" to go on, or type it and press Enter.
    .touch = Choose an answer, or Skip.
# Asked only in the system's language: name that language, and offer the word "English" as it is.
# Speech may not be understood yet, so say that the answer can be typed.
first-language = Shall we play in this language? Say or type "yes", or "English".
first-microphone = Say "hello" to check the microphone. "Skip" passes any question.
first-hello = Hello
    .also = hi | hello there
first-skip = Skip
first-greeted =
    { $spoken ->
        [yes] I hear you.
       *[no] Hello.
    }
first-pace = Is this pace right? Say "yes", "faster" or "slower".
    .also = okay | that's fine
    .touch = Is this pace right?
first-pace-again = Is this pace right?
first-faster = Faster
    .also = a bit faster | too slow
first-slower = Slower
    .also = a bit slower | too fast
first-reader = Is a screen reader running?
first-who-speaks = Who should speak: your screen reader, or the game?
first-my-reader = My screen reader
    .also = screen reader | reader
first-the-game = The game
    .also = game | you
first-tutorial = Would you like the tutorial?
