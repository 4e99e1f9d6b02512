"""`campaign.tag`, in the library."""
