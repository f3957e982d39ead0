"""`cardhall play`, which is also the worked example of the API."""
