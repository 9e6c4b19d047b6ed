# The site: `serve`, `worker` and every other command. Build it from the repository's root.
FROM python:3.11-slim
ENV PYTHONUNBUFFERED=1 BAGHBAKRI_DATA_DIR=/data
WORKDIR /app

COPY requirements.txt requirements.txt
# http-ece is pure Python, but is published as source only.
RUN pip install --no-cache-dir --only-binary :all: --no-binary http-ece -r requirements.txt

COPY engine engine
COPY aiworker aiworker
COPY rooms rooms
COPY gameserver gameserver
COPY clients/javascript/src clients/javascript/src
COPY manage.py manage.py
# The same user id as in the AI service's image, because they share the solution's volume.
RUN python -m compileall -q . \
    && python -m gameserver.languages.compiling \
    && useradd --uid 10001 --create-home baghbakri \
    && install -d -o baghbakri -g baghbakri /data

USER 10001
EXPOSE 8000
ENTRYPOINT ["python", "-m", "gameserver"]
CMD ["serve", "--host", "0.0.0.0"]
