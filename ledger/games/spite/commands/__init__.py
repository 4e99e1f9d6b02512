"""`campaign.spite`, in the library."""
