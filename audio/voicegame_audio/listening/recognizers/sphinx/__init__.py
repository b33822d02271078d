"""The built-in recognizer, on the English model that comes with PocketSphinx.

PocketSphinx's decoder names one sentence, and not how well any other would have fitted. Deciding
between play, ask and ignore needs just that, so the model is evaluated here.
"""
