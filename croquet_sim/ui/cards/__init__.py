"""The card table of Squid Tug-of-War."""
