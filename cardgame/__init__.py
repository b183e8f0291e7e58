"""Squid Tug-of-War: pure rules, with no pygame and nothing of croquet_sim."""
