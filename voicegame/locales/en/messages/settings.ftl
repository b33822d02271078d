# Each must be understood as the command that it names.
settings-item =
    { $item ->
        [rate-raise] Faster
        [rate-lower] Slower
        [make_rules] Change the rules
        [speech_volume-raise] Louder
        [speech_volume-lower] Quieter
        [effects_volume-raise] Effects louder
        [effects_volume-lower] Effects quieter
        [bind] Remap a key
       *[reset_speech] Reset speech
    }
settings-switch = { $title } { $on ->
        [yes] on
       *[no] off
    }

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
       *[other] { $plainly }
    }
settings-reset = Speech is reset.
# Said in the new language: give its own name.
settings-language = English.
settings-which-language = Which language: { OR($names) }?
    .title = Language
settings-which-wake-word = Which one: { OR($words) }?
    .title = Wake word

## Changes that could cut the player off.

settings-keep = { $now } Keep it?
settings-keep-wake-word = To keep the wake word, say "{ $word }, yes".
    .touch = Spoken commands now begin with "{ $word }". Keep that?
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
        [remarks] remarks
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
settings-allowed =
    { $setting ->
        [wake_word] one to three words
        [name] 1 to 24 characters that can be spoken, and not 'you'
        [server] a server's address, or empty for the local network
       *[other] a voice's name, or empty for the usual one
    }
settings-group =
    { $group ->
        [speech] Speech
        [sound] Sound
        [listening] Listening
        [game] Game
        [online] Online
       *[keyboard] Keyboard
    }
settings-choice =
    { $choice ->
        [on] on
        [off] off
        [speech] the game's voice
        [screen-reader] screen reader
        [text] text
        [short] short
        [brief] brief
        [fast] fast
        [slow] slow
        [never] never
        [unsure] when unsure
        [always] always
        [auto] automatic
        [open] always open
        [wake-word] after the wake word
       *[normal] normal
    }
settings-unset =
    { $setting ->
        [name] none
        [server] local network
       *[other] the usual
    }
settings-heading = { CAP($title) } { $value }
settings-between = a number from { $least } to { $most }
settings-one-of = { OR($values) }
