"""Measuring the execution of bills."""
