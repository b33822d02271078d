# Why the game cannot listen, or listens less well. Vosk and Whisper are names of speech recognizers.

# The way on, after most of these faults. "Improve recognition" is the command's name.
-recognizer-way-on = To get a speech model, choose improve recognition in the menu.

recognizer-none-built-in = This computer has no built-in speech recognizer. { -recognizer-way-on }
recognizer-none-for-language = To hear this language, I need a speech model. Keys and typing work. { -recognizer-way-on }
# $name is Vosk or Whisper, here and below.
recognizer-no-model = { $name } has no speech model yet. { -recognizer-way-on }
recognizer-no-library = The { $name } library could not be loaded. Install the game again to mend it.
recognizer-damaged = { $name }'s speech model is damaged. { -recognizer-way-on }
recognizer-built-in-damaged = The built-in speech recognizer could not be loaded. Install the game again to mend it.
recognizer-folder-absent = The speech model's folder was not found. { -recognizer-way-on }
recognizer-folder-empty = The speech model's folder is empty. { -recognizer-way-on }
recognizer-folder-unreadable = The speech model's folder cannot be read. { -recognizer-way-on }
recognizer-not-vosk = That folder holds no Vosk speech model. { -recognizer-way-on }
recognizer-too-large = That is a large speech model, which cannot listen for the game's commands. { -recognizer-way-on }
recognizer-partly-unpacked = The speech model is only partly unpacked. { -recognizer-way-on }
# In a translation, name that translation's language.
recognizer-other-language = That speech model is not for English. { -recognizer-way-on }

recognizer-too-slow = This computer is too slow for free speech, so I am listening only for the set commands. Say "help" for those.
recognizer-slow = This computer is slow to understand speech, so answers will be late. Keys are quicker.
recognizer-taking-turns = I cannot hear you over my own voice, so speak when I have finished, or use headphones.
