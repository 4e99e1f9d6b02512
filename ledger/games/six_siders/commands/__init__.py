"""`campaign.six_siders`, in the library."""
