"""The files of engine.boards can be read from the bottom up."""

from graphlib import TopologicalSorter

import grimp


def test_no_files_import_each_other_in_a_circle_even_for_types_or_inside_functions():
    graph = grimp.build_graph("engine", cache_dir=None)
    files = graph.find_descendants("engine.boards")
    imports = {file: graph.find_modules_directly_imported_by(file) & files for file in files}
    assert set(TopologicalSorter(imports).static_order()) == files
