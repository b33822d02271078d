"""What a Whisper's folder holds. The number in a name is the version of the conversion."""

WEIGHTS = "model.safetensors"  # As downloaded. The conversion replaces it with the two graphs.
TOKENIZER = "tokenizer.json"
ENCODER = "encoder-2.onnx"
DECODER = "decoder-2.onnx"
