# The AI service: no Django and no database driver. Build it from the repository's root.
FROM python:3.11-slim
ENV PYTHONUNBUFFERED=1 BAGHBAKRI_DATA_DIR=/data
WORKDIR /app

COPY aiworker/requirements.txt requirements.txt
RUN pip install --no-cache-dir --only-binary :all: -r requirements.txt

COPY engine engine
COPY aiworker aiworker
RUN python -m compileall -q . \
    && useradd --uid 10001 --create-home baghbakri \
    && install -d -o baghbakri -g baghbakri /data

USER 10001
# Numba caches the compiled search in the user's home, so that a new worker starts at once.
RUN python -c "from engine.search.searching import warm_up; warm_up()"
ENTRYPOINT ["python", "-m", "aiworker"]
