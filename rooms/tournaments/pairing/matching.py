from collections.abc import Mapping

Places = tuple[int, int]


def cheapest_matching(size: int, costs: Mapping[Places, int]) -> list[Places]:
    """As many of these pairs of places as can be had together, at the lowest cost in all."""
    import rustworkx  # Most processes never pair anybody.

    ceiling = max(costs.values(), default=0) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from([(*places, ceiling - cost) for places, cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(places), max(places)) for places in matching)
