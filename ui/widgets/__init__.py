"""Small controls that know nothing of trees."""
