"""A tiny random BERT with Legal-BERT's file layout: config.json, vocab.txt and pytorch_model.bin."""

import torch
from transformers import BertConfig, BertForPreTraining

VOCABULARY = "[PAD] [UNK] [CLS] [SEP] [MASK] a pier ##s is wharf shall be swept lamps . “ ”"


def write_tiny_encoder(directory, seed=0):
    """Write the encoder into `directory`, with weights that depend on `seed`, and return `directory`."""
    directory.mkdir(parents=True)
    tokens = VOCABULARY.split()
    config = BertConfig(
        vocab_size=len(tokens), hidden_size=16, num_hidden_layers=1, num_attention_heads=2, intermediate_size=32
    )
    config.to_json_file(directory / "config.json")
    (directory / "vocab.txt").write_text("\n".join(tokens) + "\n", encoding="utf-8")
    torch.manual_seed(seed)
    torch.save(BertForPreTraining(config).state_dict(), directory / "pytorch_model.bin")
    return directory
