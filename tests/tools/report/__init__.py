"""What `./run verify` leaves as report.json and report.html."""
