FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends ninja-build pkg-config zip \
    libboost-graph-dev nlohmann-json3-dev libfmt-dev libhwy-dev libcli11-dev libseccomp-dev
COPY . $SRC/chessboard
WORKDIR $SRC/chessboard
COPY .clusterfuzzlite/build.sh $SRC/
