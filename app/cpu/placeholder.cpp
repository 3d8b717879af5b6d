// Remove with the first real file.
