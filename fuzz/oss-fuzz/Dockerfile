# This folder is what OSS-Fuzz keeps as projects/ptconform. See docs/oss-fuzz.md.
FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
# Replace this with the main_repo of project.yaml.
RUN git clone --depth 1 https://example.org/ptconform.git $SRC/ptconform
WORKDIR $SRC/ptconform
RUN ./dev setup zip
COPY build.sh $SRC/
