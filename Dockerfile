FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/cardhall \
    && /opt/cardhall/bin/pip install --no-cache-dir --constraint constraints.txt '.[cluster]'

FROM python:3.11-slim
COPY --from=build /opt/cardhall /opt/cardhall
RUN useradd --uid 10001 cardhall && install --directory --owner cardhall --mode 700 /data
ENV PATH=/opt/cardhall/bin:$PATH CARDHALL_HOST=0.0.0.0 CARDHALL_DATA=/data
USER cardhall
VOLUME /data
EXPOSE 8090
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8090/api/health')"]
CMD ["cardhall", "serve"]
