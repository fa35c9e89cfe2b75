FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/cantina && /opt/cantina/bin/pip install --no-cache-dir --constraint constraints.txt '.[cluster]'

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home cantina && install --directory --owner cantina /data
COPY --from=build /opt/cantina /opt/cantina
ENV PATH=/opt/cantina/bin:$PATH CANTINA_DB=sqlite:////data/cantina.db
USER cantina
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["cantina", "serve"]
