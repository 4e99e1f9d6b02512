"""`campaign.in_force`, in the library."""
