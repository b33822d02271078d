# After the slash key, which opens a line for typing when single keys are in use.
terminal-type-a-line = Type a line.
# Escape has erased what was being typed.
terminal-line-cleared = Cleared.
terminal-not-text = I skipped a line with letters that I cannot read. Send it as UTF-8.
terminal-key-not-text = I cannot read that key. Set the terminal to UTF-8.
terminal-still-hosting = Your friends are still playing, so I will stay open until they finish.
terminal-microphone-off = The microphone is off. Start the game without the no-mic option.
