"""Turns the hub's weights into 8-bit ONNX graphs, once, at install.

They run three times as fast as the floats do, in a third of the memory.
"""

from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from voicegame_audio.listening.recognizers.whisper.files import DECODER, ENCODER, WEIGHTS

_HEAD_SIZE = 64
_CONTRIBUTED = {"DynamicQuantizeMatMul", "Gelu", "MatMulNBits"}
_BLOCK = 64


def convert(folder: Path) -> None:
    if not (folder / WEIGHTS).exists():
        return
    with safe_open(folder / WEIGHTS, "numpy") as weights:
        (folder / ENCODER).write_bytes(_with_zero_points(_encoder(_Graph(weights))))
        (folder / DECODER).write_bytes(_with_zero_points(_decoder(_Graph(weights))))
    (folder / WEIGHTS).unlink()


def upgraded(first_version: Path) -> bytes:
    """A graph of version 1 as version 2, which differs only in its zero points."""
    return _with_zero_points(onnx.load(first_version))


def _with_zero_points(model: onnx.ModelProto) -> bytes:
    """Without them, ONNX Runtime up to 1.29 aborts on a processor that has AVX2 but no VNNI."""
    graph = model.graph
    shapes = {constant.name: constant.dims for constant in graph.initializer}
    for node in graph.node:
        if node.op_type == "DynamicQuantizeMatMul":
            name, zeros = f"{node.input[1]}_zeros", np.zeros(shapes[node.input[2]], np.int8)
            graph.initializer.append(numpy_helper.from_array(zeros, name))
            node.input[:] = [*node.input[:3], name, *node.input[4:]]
    return bytes(model.SerializeToString())


class _Graph:
    """A value is known by its name. An array among a node's inputs becomes a constant."""

    def __init__(self, weights: Any) -> None:
        self._weights = weights
        self._names: list[str] = weights.keys()
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._numbers = count()
        self.width = len(self.weight("encoder.conv1.bias"))
        self.heads = self.width // _HEAD_SIZE

    def weight(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._weights.get_tensor(f"model.{name}"), np.float32)

    def layers(self, part: str) -> list[str]:
        found = sum(f"{part}.layers" in name and "fc1.bias" in name for name in self._names)
        return [f"{part}.layers.{number}" for number in range(found)]

    def node(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"value{next(self._numbers)}"
        domain = "com.microsoft" if kind in _CONTRIBUTED else ""
        self._nodes.append(helper.make_node(kind, names, [output], domain=domain, **attributes))
        return output

    def linear(self, value: str, name: str) -> str:
        steps, scales = _quantized(self.weight(f"{name}.weight"))
        bias = ["", self.weight(f"{name}.bias")] if f"model.{name}.bias" in self._names else []
        return self.node("DynamicQuantizeMatMul", value, steps.T, scales, *bias)  # type: ignore[arg-type]

    def finer_linear(self, value: str, name: str) -> str:
        """Slower, with a scale for each block, for values of which a few dwarf all the others."""
        matrix = self.weight(f"{name}.weight")
        rows, columns = matrix.shape
        steps, scales = _quantized(matrix.reshape(-1, _BLOCK))
        unsigned = (steps.view(np.uint8) ^ 128).reshape(rows, -1, _BLOCK)
        layout = {"N": rows, "K": columns, "bits": 8, "block_size": _BLOCK, "accuracy_level": 4}
        product = self.node("MatMulNBits", value, unsigned, scales.reshape(rows, -1), **layout)
        return self.node("Add", product, self.weight(f"{name}.bias"))

    def norm(self, value: str, name: str) -> str:
        scale, bias = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.node("LayerNormalization", value, scale, bias)

    def by_head(self, value: str, name: str) -> str:
        shape = np.array([-1, self.heads, _HEAD_SIZE])
        split = self.node("Reshape", self.linear(value, name), shape)
        return self.node("Transpose", split, perm=[1, 0, 2])

    def attend(self, value: str, name: str, keys: str, values: str, mask: str = "") -> str:
        queries = self.by_head(value, f"{name}.q_proj")
        scores = self.node("MatMul", queries, self.node("Transpose", keys, perm=[0, 2, 1]))
        scores = self.node("Mul", scores, np.array(_HEAD_SIZE**-0.5, np.float32))
        shares = self.node("Softmax", self.node("Add", scores, mask) if mask else scores)
        mixed = self.node("Transpose", self.node("MatMul", shares, values), perm=[1, 0, 2])
        joined = self.node("Reshape", mixed, np.array([-1, self.width]))
        return self.linear(joined, f"{name}.out_proj")

    def feed_forward(self, value: str, layer: str) -> str:
        wide = self.linear(self.norm(value, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.node("Add", value, self.finer_linear(self.node("Gelu", wide), f"{layer}.fc2"))

    def model(self, inputs: dict[str, int], outputs: list[str]) -> onnx.ModelProto:
        graph = helper.make_graph(
            self._nodes,
            "whisper",
            [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self._constants,
        )
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, ir_version=8, opset_imports=versions)

    def _constant(self, array: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(array, f"constant{next(self._numbers)}"))
        return self._constants[-1].name


def _encoder(graph: _Graph) -> onnx.ModelProto:
    """From a spectrogram of any length to the keys and values that each decoder layer hears."""
    value = "spectrogram"
    for stride in (1, 2):
        kernel, bias = (graph.weight(f"encoder.conv{stride}.{part}") for part in ("weight", "bias"))
        value = graph.node("Conv", value, kernel, bias, pads=[1, 1], strides=[stride])
        value = graph.node("Gelu", value)
    value = graph.node("Transpose", graph.node("Squeeze", value, np.array([0])))
    positions = graph.node("Gather", graph.weight("encoder.embed_positions.weight"), "positions")
    value = graph.node("Add", value, positions)
    for layer in graph.layers("encoder"):
        normed = graph.norm(value, f"{layer}.self_attn_layer_norm")
        keys, values = (graph.by_head(normed, f"{layer}.self_attn.{part}_proj") for part in "kv")
        attended = graph.attend(normed, f"{layer}.self_attn", keys, values)
        value = graph.node("Add", value, attended)
        value = graph.feed_forward(value, layer)
    value = graph.norm(value, "encoder.layer_norm")
    heard = [
        graph.by_head(value, f"{layer}.encoder_attn.{part}_proj")
        for layer in graph.layers("decoder")
        for part in "kv"
    ]
    return graph.model({"spectrogram": TensorProto.FLOAT, "positions": TensorProto.INT64}, heard)


def _decoder(graph: _Graph) -> onnx.ModelProto:
    """Takes tokens from anywhere in a tree of sentences: the mask shows each its ancestors."""
    inputs: dict[str, int] = dict.fromkeys(("tokens", "positions", "wanted"), TensorProto.INT64)
    inputs["mask"] = TensorProto.FLOAT
    steps, scales = _quantized(graph.weight("decoder.embed_tokens.weight"))
    value = graph.node("Cast", graph.node("Gather", steps, "tokens"), to=TensorProto.FLOAT)
    value = graph.node("Mul", value, graph.node("Gather", scales[:, None], "tokens"))
    positions = graph.node("Gather", graph.weight("decoder.embed_positions.weight"), "positions")
    value = graph.node("Add", value, positions)
    remembered = []
    for number, layer in enumerate(graph.layers("decoder")):
        heard, past = ([f"{what}{2 * number + n}" for n in (0, 1)] for what in ("heard", "past"))
        inputs |= dict.fromkeys(heard + past, TensorProto.FLOAT)
        normed = graph.norm(value, f"{layer}.self_attn_layer_norm")
        keys, values = (
            graph.node("Concat", old, graph.by_head(normed, f"{layer}.self_attn.{p}_proj"), axis=1)
            for old, p in zip(past, "kv", strict=True)
        )
        remembered += [keys, values]
        own = graph.attend(normed, f"{layer}.self_attn", keys, values, "mask")
        value = graph.node("Add", value, own)
        normed = graph.norm(value, f"{layer}.encoder_attn_layer_norm")
        attended = graph.attend(normed, f"{layer}.encoder_attn", heard[0], heard[1])
        value = graph.node("Add", value, attended)
        value = graph.feed_forward(value, layer)
    value = graph.norm(graph.node("Gather", value, "wanted"), "decoder.layer_norm")
    following = graph.node("LogSoftmax", graph.linear(value, "decoder.embed_tokens"))
    return graph.model(inputs, [following, *remembered])


def _quantized(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scales = np.maximum(np.abs(matrix).max(axis=1), 1e-8) / np.float32(127)
    return np.rint(matrix / scales[:, None]).astype(np.int8), scales
