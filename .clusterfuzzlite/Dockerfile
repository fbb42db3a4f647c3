FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
COPY . $SRC/ptconform
WORKDIR $SRC/ptconform
RUN ./dev setup zip
COPY fuzz/oss-fuzz/build.sh $SRC/
