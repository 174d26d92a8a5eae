-- Turning through a tee costs as much as sixty bores of straight pipe.
junction.extra_length_m = 60 * junction.bore_m
