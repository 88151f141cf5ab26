"""The positional index: the stages that write its segments, and the structure that searches them."""
