"""Reads what a real server tells its operator."""

import json

import httpx
from prometheus_client.parser import text_string_to_metric_families

METRICS_TOKEN = "a-token-for-the-scraper"


def log_entries(process, **wanted):
    entries = [json.loads(line) for line in process.output.split("\n")[:-1] if line.startswith("{")]
    return [entry for entry in entries if wanted.items() <= entry.items()]


def metric(url, name, **labels):
    """The sum of the samples that have these labels, or None if there is none."""
    headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
    page = httpx.get(f"{url}/metrics", headers=headers, trust_env=False, verify=False, timeout=60)
    values = [
        sample.value
        for family in text_string_to_metric_families(page.raise_for_status().text)
        for sample in family.samples
        if sample.name == f"baghbakri_{name}" and labels.items() <= sample.labels.items()
    ]
    return sum(values) if values else None
