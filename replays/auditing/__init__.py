"""Checking a log, and reporting on it."""
