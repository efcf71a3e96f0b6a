# Unbuilt: this file has not been tried with a Docker engine. See docs/hosting.md.
FROM python:3.13-slim

WORKDIR /source
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --system --uid 10001 ristiseiska \
    && install -d -o ristiseiska /data

USER ristiseiska
WORKDIR /data
VOLUME /data
ENV DATABASE_PATH=/data/ristiseiska.db
ENTRYPOINT ["ristiseiska"]
CMD ["run"]
