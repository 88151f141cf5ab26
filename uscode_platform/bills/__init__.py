"""Reading a bill, and executing its amendments on a release."""
