"""The methods that hosts in other languages call."""
