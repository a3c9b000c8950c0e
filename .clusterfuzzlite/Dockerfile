FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends ninja-build zip \
    libboost-graph-dev nlohmann-json3-dev libfmt-dev libhwy-dev
COPY . $SRC/chessboard
WORKDIR $SRC/chessboard
COPY .clusterfuzzlite/build.sh $SRC/
