## Chat. Other people's words are always marked as chat, so that they cannot pose as the game.

# The set phrases, which each listener hears in their own language. "Say" and one of them sends it.
chat-phrase =
    { $phrase ->
        [good_game] good game
        [hello] hello
        [good_luck] good luck
        [well_played] well played
        [thank_you] thank you
       *[one_moment] one moment
    }
chat-from =
    { $long ->
        [yes] Chat from { $name }: "{ $text }". End of chat.
       *[no] Chat from { $name }: "{ $text }"
    }
chat-history = Latest chat. { $lines } End of chat.
chat-line =
    { $own ->
        [yes] You said: "{ $text }".
       *[no] { $name } said: "{ $text }".
    }
chat-nothing = Nobody has chatted yet.
chat-nothing-from =
    { $own ->
        [yes] You have said nothing.
       *[no] { $name } has said nothing.
    }
chat-whose = Whose chat?

## Sending.

chat-ask =
    { $by ->
        [voice] Say your message.
        [words] Type your message.
       *[other] Choose a message, or type one.
    }
# When free speech cannot be understood.
chat-ask-phrase = Say { OR($phrases) }. Other messages must be typed.
chat-check = Your message: "{ $text }". Send it?
chat-sent = Sent.
chat-not-sent = Not sent.
chat-too-long = Not sent. Chat can have at most { $most } characters.
chat-bad-characters = Not sent. Chat cannot have angle brackets, square brackets or invisible characters.

## Muting one person.

chat-mute-whom = Mute whom?
chat-unmute-whom = Unmute whom?
chat-muted =
    { $muted ->
        [yes] { $name } is muted. "Unmute" undoes it.
       *[no] You will hear { $name } again.
    }
chat-nobody-muted = Nobody is muted.

## What players say, between upright bars. The first that fits counts, and … is their own words.

chat-verbs = say …
chat-question-words = what … | how … | which … | whether … | who … | who's … | whose … | what's …
chat-addressing =
    tell { $name } I said that … | tell { $name } I said … | tell { $name } I say … | tell { $name } that … |
    tell { $name } from me … | tell { $name } something | tell { $name } … | wish { $name } … | say to { $name } … |
    let { $name } know that … | let { $name } know … | ask { $name } … | message { $name } … | write to { $name } … |
    talk to { $name } | talk with { $name } | speak to { $name } | speak with { $name } | chat to { $name } |
    chat with { $name } | word with { $name } | message { $name } | message to { $name } | write to { $name } |
    say something to { $name } | send { $name } a message
# Ways to send one of the set phrases, whose $words are given, to a person.
chat-wishing =
    { $phrase ->
        [hello] say hi to { $name } | hi { $name } | greet { $name }
        [thank_you] say thanks to { $name } | thanks { $name } | thank { $name } | thank { $name } for me
       *[other] wish { $name } { $words }
    } | say { $words } to { $name } | { $words } { $name } | { $name } { $words }
# They may stand where a name does.
chat-pronouns = him | her | them
