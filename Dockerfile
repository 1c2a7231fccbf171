FROM python:3.12-slim AS build
ARG EXTRAS=postgres,oidc,channels
WORKDIR /source
COPY . .
RUN python -m venv /opt/formtalk && /opt/formtalk/bin/pip install --no-cache-dir ".[$EXTRAS]"

FROM python:3.12-slim
# The fonts of a record's PDF.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/formtalk /opt/formtalk
RUN useradd --uid 10001 --create-home --home-dir /data formtalk
USER formtalk
WORKDIR /data
# The sentence model is downloaded once, into the volume.
ENV PATH=/opt/formtalk/bin:$PATH HF_HOME=/data/.cache/huggingface
VOLUME /data
EXPOSE 8501
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8501/_stcore/health', timeout=5)"]
CMD ["formtalk", "serve", "--host", "0.0.0.0"]
