format = 1

# No build of the last releases of these majors was to be had.
unfinished = [5, 6]
