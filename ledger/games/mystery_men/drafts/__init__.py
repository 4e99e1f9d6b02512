"""Drafting an issue: a cast from random tables, fitted to the teams."""
