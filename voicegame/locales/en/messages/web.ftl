### The page. Buttons and headings are on a phone's screen, so keep them short.

## The first screen

web-title = Ninety-Nine
web-tagline = The card game that you can play by voice, by touch or by keys.
web-needs-script = This game needs JavaScript. Allow it for this page, then reload.
web-start = Start

## Headings

web-heading =
    { $place ->
        [puzzle] Puzzle
        [lesson] Tutorial
        [online] Online table
       *[other] Ninety-Nine
    }
web-won =
    { $own ->
        [yes] You win!
       *[no] { $name } wins
    }
web-paused = Paused
web-players = Players
# The card table's middle: the total and the last card.
web-table = Table
web-news = Last said
web-choices = Choices
web-hand = Your hand

## Buttons. Five of them share a row 320 pixels wide: about ten letters each.

web-hint = Hint
web-repeat = Repeat
web-menu = Menu
web-microphone = Microphone
# Silences the game, and listens for one command.
web-talk = Talk
# The name of the text field.
web-command = Command
web-placeholder = Type or dictate a command
web-send = Send
web-transcript = Transcript

## The table

web-you = You
# The letter in a card's corner, as printed on this language's packs.
web-corner =
    { $rank ->
        [ace] A
        [jack] J
        [queen] Q
        [king] K
       *[other] { $number }
    }
# A card's button: "Five of hearts, plus 5".
web-card = { CAP($card) }, { $effect }
web-total =
    { $distance ->
        [0] Total { $total }.
       *[other] Total { $total }. { $distance } short of { $milestone }.
    }
# Printed under the total: "5 to 33". At most 14 letters.
web-way = { $distance } short of { $milestone }
web-last-card =
    { $own ->
        [yes] Last card: { $card }, played by you.
       *[no] Last card: { $card }, played by { $name }.
    }
web-no-last-card = No card has been played in this round.
web-round = Round { $round }
web-direction =
    { $reversed ->
        [yes] Round { $round }. Play goes in reverse order.
       *[no] Round { $round }. Play goes in the listed order.
    }
# $note is one of the notes below, or empty.
web-seat =
    { $name }: { $tokens ->
        [0] out.
        [one] { $tokens } token.
       *[other] { $tokens } tokens.
    } { $turn ->
        [yes] To play.
       *[no] {""}
    } { $note ->
        [away] Away.
       *[other] {""}
    }
web-member =
    { $note ->
        [none] { $name }
       *[other] { $name } ({ $label })
    }
# Printed small beside a name.
web-note =
    { $note ->
        [away] away
        [watching] watching
        [host] host
        [ready] ready
        [bot] bot
       *[none] {""}
    }

## Inviting friends

web-invite = Invite
web-invite-heading = Invite a friend
web-qr = QR code of the link to this table
web-share = Share the link
web-copied = Copied. Paste it into a message.
web-not-copied = I could not copy it. Here it is:

## Gestures, for a player with no screen reader

web-eyes-free = Eyes-free
web-eyes-free-offer = To play without looking, swipe sideways.
web-eyes-free-on =
    Eyes-free mode. Swipe right or left to browse, and double tap to choose. Swipe up for a hint,
    and down for the position. Tap for silence. Hold for options, or to go back. With two fingers,
    tap for the microphone, and hold to leave this mode.
web-eyes-free-off = Eyes-free mode is off. A sideways swipe brings it back.

## Sound

web-microphone-notice = Your speech will be sent to this server, to be recognized. It is never stored.
web-microphone-on =
    { $turns ->
        [yes] Microphone on. Speak when I have finished.
       *[no] Microphone on.
    }
web-microphone-off = Microphone off.
# After "stop listening". $gestures is whether the game's own voice speaks, so that they work.
web-microphone-closed =
    Microphone off. To open it, press Microphone{ $gestures ->
        [yes] , or tap with two fingers.
       *[no] .
    }
web-microphone-needs-https =
    The browser allows the microphone only on an https address, and this is not one. You can use
    the buttons, or dictate into the command field.
web-microphone-refused =
    The browser did not allow the microphone. Allow it in this site's settings, or use the buttons.
web-microphone-missing = No microphone is working. Connect one and press Microphone, or use the buttons.
web-microphones-full = All of this server's microphones are in use. The buttons still work. Try again later.
web-microphones-none = This server does not listen to speech. Use the buttons, or dictate into the command field.
web-microphone-language =
    This server cannot hear this language. Use the buttons, or dictate into the command field.
web-microphone-failed = The server has stopped hearing. Press Microphone to try again, or use the buttons.
web-natural-voice-offer = This server has a voice that you can talk over. To try it, say "natural voice".
    .touch = This server has a voice that you can talk over. It is Natural voice, in the speech settings.
web-no-voice =
    This device cannot speak this language, so the game will use your screen reader and the
    screen. You can add a voice in the device's speech settings.
web-remote = Online voice
web-remote-question =
    This device's only voice for this language is an online one. All that the game says, with
    names and chat, would go to the voice's provider. May I use it?
web-remote-yes = Use it
web-remote-no = Do not use it

## The connection

web-out-of-reach = The server is out of reach. I will keep trying, and bring you back to where you were.
web-elsewhere = The game has moved to another tab or window. Press Start to play here.
web-full = This server is full. Wait a while, then press Start.
web-too-fast = The server has stopped this page, which was sending too much. Press Start to go on.
web-outdated = The server does not understand this page. Reload it.

## Files and sharing. The page puts the name of a button in place of the three dots.

web-share-line = Share
web-save-file = Save the file
web-choose-file = Choose the file
web-cancel = Cancel
web-not-done = Cancelled. Nothing was saved, opened or shared.
web-confirm-tap = To go on, tap "…".
web-confirm-swipe = …: double tap to go on.
web-confirm-keys = …: press Enter to go on.
web-silent-list = The device's list of files is open. It speaks only with a screen reader. Back closes it.
web-no-file = No file was chosen.
web-reading-file = Reading the file. It is large, so this takes a while.
web-file-lost = The file did not arrive whole, and nothing has changed. Please choose it again.
web-how-to-swipe = With no screen reader, swipe right to hear each choice, then double tap.
web-how-to-press = Choose with the arrow keys, then Enter.
web-swipe-again = To have the game speak, swipe again.
web-eyes-free-needs-voice = Eyes-free mode needs the game's own voice. With a screen reader, use its gestures.
web-answer = Type or dictate your answer
