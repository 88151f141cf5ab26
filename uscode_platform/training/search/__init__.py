"""Training and evaluation of search ranking, and the model-labelled queries for both."""
