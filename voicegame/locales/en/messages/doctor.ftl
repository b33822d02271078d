# The sound check. Words in quotation marks are commands, and must work in your language.

doctor-begins = Checking the sound.
doctor-stopped = Sound check stopped.
doctor-done =
    { $healthy ->
        [yes] Done. I found no fault.
       *[no] Done. Something needs changing.
    }
doctor-log = Errors are logged in { $path }
doctor-log-aloud = Errors are logged in the file { $file }.

doctor-voice =
    { $natural ->
        [yes] Voice: the natural one, at { $rate } words a minute.
       *[no] Voice: { $voice }, at { $rate } words a minute.
    }
doctor-reader = Voice: your screen reader, { $name }.
doctor-no-reader = I cannot reach a screen reader, so I am using my own voice. Start yours, or choose text output.
doctor-text-only = Voice: none, since the output is text.
doctor-volume-low = The game's speech volume is very low. In the game, say "reset speech".
doctor-speakers =
    { $named ->
        [yes] Speakers: { $name }.
       *[no] Speakers: the usual ones.
    } Here is a sound on the left, then on the right.

# $ears is a list of doctor-ear. $missing says whether a download would improve recognition.
doctor-models =
    Listening with { AND($ears) }. { $missing ->
        [yes] To be understood better, say "improve recognition" in the menu.
       *[no] { "" }
    }
doctor-ear =
    { $ear ->
        [vosk] Vosk
        [whisper] Whisper
       *[other] the built-in recognizer
    }

doctor-microphone-off = Microphone: off, as you asked.
doctor-microphone-silent = Microphone: silent so far. If I never hear you, check that it is unmuted and allowed.
doctor-microphone-works = Microphone: working, peaking at { $percent } percent.
doctor-microphone-good = Microphone: good, peaking at { $percent } percent.
doctor-microphone-quiet = Microphone: very quiet. Move closer, or turn it up.

doctor-commands = Now three commands. Say each one after me, or say "stop" to leave.
doctor-say = Say: { $command }.
# Each must be a move that the game listens for, with the same three cards.
doctor-command =
    { $number ->
        [1] five of hearts
        [2] play ace as eleven
       *[3] king of clubs
    }
doctor-got-it = Got it.
doctor-sounded-like = That sounded like { $heard }.
# $voice says whether anybody spoke.
doctor-missed =
    { $voice ->
        [yes] I did not catch that.
       *[no] I heard nothing.
    }
doctor-understood = I understood { $count } of { $of }.
doctor-advice = Try a quieter room or a headset. The keyboard always works.

doctor-echo =
    { $state ->
        [none] Echo: none. You can speak over me.
        [cancelled] Echo: I hear myself, and cancel it. You can speak over me.
        [taking-turns] Echo: too strong to cancel, so wait until I finish. To speak over me, turn the speakers down or use headphones.
       *[other] Echo: I could not measure it.
    }
