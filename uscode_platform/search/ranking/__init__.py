"""The signals that a query gives each section, and the linear model that combines them."""
