# Faults of the speakers, the microphone, the voice and the ears, each with its way on.
# $system is linux, darwin (macOS) or win32. Keep the names of packages and commands as they are.

## Devices

sound-no-portaudio =
    { $system ->
        [linux] PortAudio is missing, so there is no sound. Install the package libportaudio2.
       *[other] PortAudio is missing, so there is no sound. Install the game again to get it.
    }
sound-no-speakers = I found no speakers. Connect speakers or headphones, and I will use them.
sound-no-microphone =
    { $system ->
        [linux] I found no microphone. Plug one in, or type your moves.
       *[other] I found no microphone. Plug one in and allow it in the system's privacy settings, or type your moves.
    }
sound-speakers-gone = I cannot find the speakers { $name }, so I am using the usual ones.
sound-microphone-gone = I cannot find the microphone { $name }, so I am using the usual one.
sound-telephone-quality = This microphone has telephone quality. Another would be understood better.
sound-microphone-silent = I hear nothing from the microphone. Check that it is unmuted, and allowed for this app.
sound-microphone-clipping = The microphone is too loud to understand. Turn its level down, or move back a little.
sound-keeps-failing = The sound keeps failing. Check the speakers and the microphone. I will keep trying.
sound-microphone-keeps-failing = The microphone keeps failing. Plug it in again, or type your moves.
sound-back = The sound is back.
sound-microphone-back = The microphone is working now.
sound-cut-out = The sound cut out for a moment.

## The voice

sound-no-voice =
    { $system ->
        [linux] espeak is missing, so I cannot speak. Install the package espeak-ng.
       *[other] No voice works, so I cannot speak. Add a voice in the system's speech settings.
    }
# Said in a language that does have a voice. $language is the code of the one that has none, and
# $remedy is sound-add-voice.
sound-no-voice-for-language =
    { $language ->
        [en] This computer has no English voice.
        [es] This computer has no Spanish voice.
        [fr] This computer has no French voice.
        [hi] This computer has no Hindi voice.
       *[other] This computer has no voice for that language.
    } { $remedy }
# Name the settings as that system does in your language.
sound-add-voice =
    { $system ->
        [win32] To add one, open Settings, Time and language, Speech, Add voices. Then start the game again.
        [darwin] To add one, open System Settings, Accessibility, Spoken Content, System voice, Manage Voices. Then start the game again.
       *[other] To add one, install the package espeak-ng. Then start the game again.
    }
sound-no-scratch-folder = I cannot speak without a temporary folder. Free some disk space.
sound-voice-restarted = My voice stopped for a moment, and I restarted it.
sound-voice-broken = The voice { $voice } does not work, so I am using another.
sound-voice-gone = I cannot find the voice { $voice }, so I am using another.
sound-voice-keeps-failing = My voice keeps failing. Check the disk space. I will keep trying.
sound-natural-voice-missing = The natural voice is not installed, so I am using the system's. To get it, say "natural voice".
sound-natural-voice-not-in-language = The natural voice does not speak this language, so I am using the system's.
sound-natural-voice-damaged = The natural voice would not load, so I am using the system's. To fetch it again, say "natural voice".
sound-natural-voice-fails = The natural voice keeps failing, so I am using the system's.

## The ears. $part is a piece of software: vosk, whisper, sphinx, or the voice detector.

sound-listening-again = I stopped hearing for a moment. I am listening again.
sound-listening-keeps-failing = Listening keeps failing. Type your moves while I keep trying.
sound-part-keeps-failing =
    { $part ->
        [vosk] Vosk keeps failing, so I am not using it. Install its model again.
        [whisper] Whisper keeps failing, so I am not using it. Install its model again.
        [detector] The voice detector keeps failing, so I am going by loudness. A quiet room will help.
       *[other] The built-in recognizer keeps failing, so I am not using it. Install the game again.
    }
sound-part-needs-newer-processor =
    { $part ->
        [vosk] Vosk needs a newer processor, so I am not using it.
        [whisper] Whisper needs a newer processor, so I am not using it.
        [detector] The voice detector needs a newer processor, so I am going by loudness. A quiet room will help.
       *[other] The built-in recognizer needs a newer processor, so I am not using it.
    }
sound-detector-will-not-load =
    { $system ->
        [win32] The voice detector would not load, so I am going by loudness. Installing Microsoft's Visual C++ runtime may mend it.
       *[other] The voice detector would not load, so I am going by loudness. Installing the game again may mend it.
    }
