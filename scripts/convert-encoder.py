"""Turns a BERT or XLM-R sentence encoder's safetensors weights into a folder that XIAOER_EMBEDDING can name.

Only for a model that has no ONNX copy within reach. Xiaoer itself never needs Python.

    pip install onnx onnxruntime safetensors huggingface_hub
    python scripts/convert-encoder.py sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 FOLDER
"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.numpy import load_file


def bert_graph(config, weights):
    nodes, constants = [], []

    def op(kind, *inputs, **attributes):
        nodes.append(helper.make_node(kind, inputs, [f"n{len(nodes)}"], **attributes))
        return nodes[-1].output[0]

    def const(value, dtype=np.float32):
        constants.append(numpy_helper.from_array(np.array(value, dtype, order="C"), f"c{len(constants)}"))
        return constants[-1].name

    def ints(*values):
        return const(values, np.int64)

    def linear(x, name):
        return op("Add", op("MatMul", x, const(weights[f"{name}.weight"].T)), const(weights[f"{name}.bias"]))

    def norm(x, name):
        scale, bias = (const(weights[f"{name}.LayerNorm.{part}"]) for part in ("weight", "bias"))
        return op("LayerNormalization", x, scale, bias, epsilon=config["layer_norm_eps"])

    width, heads = config["hidden_size"], config["num_attention_heads"]

    def by_head(x, name, order):
        return op("Transpose", op("Reshape", linear(x, name), ints(0, 0, heads, width // heads)), perm=order)

    def table(name):
        return weights[f"embeddings.{name}_embeddings.weight"]

    # XLM-R counts positions from after its padding token.
    first = config["pad_token_id"] + 1 if config["model_type"] == "xlm-roberta" else 0
    places = const(table("position")[first:] + table("token_type")[0])
    positions = op("Slice", places, ints(0), op("Shape", "input_ids", start=1))
    x = norm(op("Add", op("Gather", const(table("word")), "input_ids"), positions), "embeddings")
    padding = op("Sub", const(1), op("Cast", "attention_mask", to=TensorProto.FLOAT))
    mask = op("Unsqueeze", op("Mul", padding, const(-10000)), ints(1, 2))

    for index in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{index}"
        query = by_head(x, f"{layer}.attention.self.query", [0, 2, 1, 3])
        key = by_head(x, f"{layer}.attention.self.key", [0, 2, 3, 1])
        value = by_head(x, f"{layer}.attention.self.value", [0, 2, 1, 3])
        scores = op("Add", op("Mul", op("MatMul", query, key), const((width // heads) ** -0.5)), mask)
        mixed = op("Transpose", op("MatMul", op("Softmax", scores), value), perm=[0, 2, 1, 3])
        attended = linear(op("Reshape", mixed, ints(0, 0, width)), f"{layer}.attention.output.dense")
        x = norm(op("Add", attended, x), f"{layer}.attention.output")
        wide = linear(x, f"{layer}.intermediate.dense")
        gelu = op("Mul", op("Mul", wide, op("Add", op("Erf", op("Div", wide, const(2**0.5))), const(1))), const(0.5))
        x = norm(op("Add", linear(gelu, f"{layer}.output.dense"), x), f"{layer}.output")

    nodes.append(helper.make_node("Identity", [x], ["last_hidden_state"]))
    tensor = helper.make_tensor_value_info
    inputs = [tensor(name, TensorProto.INT64, ["batch", "tokens"]) for name in ("input_ids", "attention_mask")]
    output = tensor("last_hidden_state", TensorProto.FLOAT, ["batch", "tokens", width])
    return helper.make_graph(nodes, "bert", inputs, [output], constants)


def convert(model_id, folder):
    source = Path(snapshot_download(model_id, allow_patterns=["*.json", "model.safetensors"]))
    config = json.loads((source / "config.json").read_text())
    if config["model_type"] not in ("bert", "xlm-roberta") or config["hidden_act"] != "gelu":
        sys.exit(f"{model_id} is not a BERT or XLM-R model with GELU")
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns("*.safetensors"), dirs_exist_ok=True)
    graph = bert_graph(config, load_file(source / "model.safetensors"))
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    (folder / "onnx").mkdir(exist_ok=True)
    quantize_dynamic(model, folder / "onnx" / "model_quantized.onnx", per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)


if __name__ == "__main__":
    convert(sys.argv[1], Path(sys.argv[2]))
