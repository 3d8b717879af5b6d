// Multiplies two matrices with TensorFlow's C++ API, so that each 2.0 becomes 6.0.
// Usage: example [DEVICE], such as /gpu:0. The exit status is 1 for a wrong answer, and 2 for an error.
#include <cstdio>
#include <vector>

#include "tensorflow/cc/client/client_session.h"
#include "tensorflow/cc/ops/array_ops.h"
#include "tensorflow/cc/ops/math_ops.h"
#include "tensorflow/core/framework/tensor.h"

namespace tf = tensorflow;

constexpr int size = 64;

static tf::Tensor filled(float value) {
    tf::Tensor tensor(tf::DT_FLOAT, tf::TensorShape({size, size}));
    tensor.flat<float>().setConstant(value);
    return tensor;
}

int main(int argc, char** argv) {
    const tf::Scope root = tf::Scope::NewRootScope();
    const tf::ops::Placeholder x(root, tf::DT_FLOAT);
    const tf::ops::Placeholder weights(root, tf::DT_FLOAT);
    const tf::ops::MatMul product(root.WithDevice(argc > 1 ? argv[1] : "/cpu:0"), x, weights);

    tf::ClientSession session(root);
    std::vector<tf::Tensor> results;
    const auto status = session.Run({{x, filled(2.0f)}, {weights, filled(3.0f / size)}}, {product}, &results);
    if (!status.ok()) {
        std::fprintf(stderr, "error: %s\n", status.ToString().c_str());
        return 2;
    }

    const auto numbers = results[0].flat<float>();
    float answer = 6.0f;
    for (int i = 0; i < size * size; ++i) {
        if (numbers(i) != 6.0f)
            answer = numbers(i);
    }
    std::printf("2.0 -> %.1f\n", answer);
    return answer == 6.0f ? 0 : 1;
}
