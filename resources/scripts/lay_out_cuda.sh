#!/usr/bin/env bash
# Arranges conda-forge's CUDA and cuDNN as NVIDIA's installer would, which is what TensorFlow's rules expect.
# The files are hard links. conda's other libraries stay out, since the wheel loads from this folder.
# Usage: lay_out_cuda.sh CONDA_PREFIX TOOLKIT
set -euo pipefail
prefix=$1 toolkit=$2

rm -rf "$toolkit"
mkdir "$toolkit"
cp -al "$prefix"/{bin,nvvm,targets} "$toolkit"
cd "$toolkit"
ln -s targets/*/include include
ln -s targets/*/lib lib64
cp -alf "$prefix"/include/cudnn*.h include/
cp -alf "$prefix"/lib/libcudnn*.so* lib64/
bin/nvcc --version
