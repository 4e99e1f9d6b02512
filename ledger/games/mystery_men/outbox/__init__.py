"""Mailing receipts, reminders and bulletins."""
