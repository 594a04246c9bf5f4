# Read within SDL's own project. A headless run only opens files with it, so it needn't be fast.
add_compile_options(-O0)
