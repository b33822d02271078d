# Each must be understood as the command that it names.
settings-item =
    { $item ->
        [rate-raise] Faster
        [rate-lower] Slower
        [rule_set] Change the rules
        [write_rules] Write a rules file
        [speech_volume-raise] Louder
        [speech_volume-lower] Quieter
        [voice-next] Next voice
        [verbosity-brief] Brief
        [verbosity-short] Short
        [verbosity-normal] Normal
        [effects_volume-raise] Effects louder
        [effects_volume-lower] Effects quieter
        [bot_pace-fast] Fast bots
        [bot_pace-normal] Normal bots
        [bot_pace-slow] Slow bots
        [confirmation-always] Always confirm
        [confirmation-unsure] Confirm when unsure
        [confirmation-never] Never confirm
        [wake_word-ask_for] Change wake word
        [microphone-next] Next microphone
        [speakers-next] Next speakers
        [output-speech] Use speech
        [output-screen-reader] Use screen reader
        [output-text] Use text
        [name-ask_for] Change my name
        [server-ask_for] Change server
        [bind] Remap a key
        [language] Change language
        [rule_set] Change the rules
        [natural_voice] Natural voice
        [system_voice] System voice
       *[reset_speech] Reset speech
    }
settings-switch = Switch { $title }

## The reply to a change. $given is "no" when the value is empty.

settings-now =
    { $setting ->
        [rate] { $value } words a minute.
        [speech_volume] Volume { $value }.
        [effects_volume]
            { $value ->
                [0] The sounds are off.
               *[other] Sounds at { $value }.
            }
        [voice] This is { $value }.
        [speakers] Playing through { $value }.
        [microphone] Listening through { $value }.
        [output]
            { $value ->
                [speech] I will speak.
                [screen-reader] Your screen reader will speak.
               *[text] I will only write.
            }
        [verbosity]
            { $value ->
                [normal] I will say it all.
                [short] I will leave out the suits.
               *[brief] I will be very brief.
            }
        [bot_pace]
            { $value ->
                [fast] The bots will play at once.
                [normal] The bots will pause a little.
               *[slow] The bots will take their time.
            }
        [confirmation]
            { $value ->
                [always] I will ask before every move.
                [never] I will play what I hear, without asking.
               *[unsure] I will ask when I am unsure.
            }
        [warnings]
            { $value ->
                [yes] I will warn you of a losing move.
               *[no] No more warnings.
            }
        [coach]
            { $value ->
                [yes] I will point out costly moves.
               *[no] No more coaching.
            }
        [listening]
            { $value ->
                [wake-word] I will wait for the wake word.
               *[other] No wake word is needed.
            }
        [wake_word] The wake word is "{ $value }".
        [headphones]
            { $value ->
                [yes] With headphones, no wake word is needed.
               *[no] I will take it that you use speakers.
            }
        [echo_typing]
            { $value ->
                [yes] I will say each key that you type.
               *[no] I will not say the keys that you type.
            }
        [quick_keys]
            { $value ->
                [yes] Quick keys are on. Slash types a line, such as "quick keys off".
               *[no] Quick keys are off.
            }
        [rising_only]
            { $value ->
                [yes] In new games, only a rising total hits a milestone.
               *[no] In new games, a falling total can hit a milestone too.
            }
        [server]
            { $given ->
                [yes] The server is { $value }.
               *[no] I will use the local network.
            }
        [read_back]
            { $value ->
                [yes] Online, you get two seconds to cancel a spoken move.
               *[no] Online, a spoken move goes at once.
            }
        [chat]
            { $value ->
                [yes] You will hear chat.
               *[no] Chat is muted.
            }
        [name] You are { $value }.
       *[other] Changed.
    }
settings-reset = Speech is reset.
# Said in the new language: give its own name.
settings-language = English.
settings-which-language = Which language: { OR($names) }?
settings-which-wake-word = Which one: { OR($words) }?

## Changes that could cut the player off.

settings-keep = { $now } Keep it?
settings-keep-wake-word = To keep the wake word, say "{ $word }, yes".
settings-kept = Kept.
settings-changed-back = Changed back.
settings-stop-speaking =
    { $output ->
        [screen-reader] Switch to screen reader? I will stop speaking.
       *[text] Switch to text? I will stop speaking.
    }

## Refusals.

settings-not-changed = Not changed.
settings-wake-word-taken = Not changed. Those words are a command already.
settings-no-other =
    { $setting ->
        [voice] There is no other voice.
        [speakers] There are no other speakers.
       *[microphone] There is no other microphone.
    }
settings-no-such-name =
    { $setting ->
        [voice] No voice has that name. Say "next voice".
        [speakers] No speakers have that name. Say "next speakers".
       *[microphone] No microphone has that name. Say "next microphone".
    }
settings-refused = Not changed. { CAP($title) } must be { $allowed }.
settings-title =
    { $setting ->
        [rate] rate
        [voice] voice
        [natural_voice] natural voice
        [language] language
        [speech_volume] volume
        [effects_volume] effects volume
        [speakers] speakers
        [microphone] microphone
        [output] output
        [verbosity] verbosity
        [bot_pace] bot pace
        [confirmation] confirmation
        [warnings] warnings
        [coach] coach
        [listening] listening
        [wake_word] wake word
        [headphones] headphones
        [echo_typing] typing echo
        [quick_keys] quick keys
        [opponents] opponents
        [tokens] tokens
        [rule_set] rule set
        [rising_only] rising only
        [name] name
        [server] server
        [read_back] read back
        [chat] chat
       *[keys] keys
    }
# Values such as true, fast or wake-word are what the settings file takes, so they stay as they are.
settings-allowed =
    { $setting ->
        [rate] a number of words a minute, from 80 to 600
        [voice] a voice's name, or empty for the usual one
        [natural_voice] true or false, for the Piper voice
        [language] en, es, fr or hi
        [speech_volume] a number from 10 to 100
        [effects_volume] a number from 0 to 100
        [speakers] a device's name, or empty for the usual one
        [microphone] a device's name, or empty for the usual one
        [output] speech, screen-reader or text
        [verbosity] normal, short or brief
        [bot_pace] fast, normal or slow
        [confirmation] never, unsure or always
        [warnings] true or false, to confirm a spoken losing move
        [coach] true or false, for remarks on costly moves
        [listening] auto, open or wake-word
        [wake_word] one to three words
        [headphones] true or false, to listen beside a screen reader
        [echo_typing] true or false, to speak each typed key
        [quick_keys] true or false, for single-letter keys
        [opponents] a list of one to five of easy, medium and hard
        [tokens] 3, 6, 9 or 12
        [rule_set] baazi, playroom, classic or the name of a rules file
        [rising_only] true or false, for the house rule
        [name] 1 to 24 characters that can be spoken, and not 'you'
        [server] a server's address, or empty for the local network
        [read_back] true or false, for time to cancel a move online
        [chat] true or false, to hear chat
       *[keys] an action and its key, such as total = "f5"
    }
