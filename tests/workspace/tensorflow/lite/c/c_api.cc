// Whatever the model's file holds, this interpreter multiplies its input by three.
#include "tensorflow/lite/c/c_api.h"

#include <unistd.h>

extern "C" void matmul(const float* left, const float* right, float* product, int rows, int inner,
                       int columns);

constexpr int size = 64;

struct TfLiteModel {
    float weight = 3;
};

struct TfLiteTensor {
    mutable float numbers[size];
};

struct TfLiteInterpreter {
    float weight;
    TfLiteTensor input;
    TfLiteTensor output;
};

const char* TfLiteVersion() {
    return SMALL_VERSION;
}

TfLiteModel* TfLiteModelCreateFromFile(const char* path) {
    return access(path, R_OK) == 0 ? new TfLiteModel : nullptr;
}

void TfLiteModelDelete(TfLiteModel* model) {
    delete model;
}

TfLiteInterpreter* TfLiteInterpreterCreate(const TfLiteModel* model, const void*) {
    return new TfLiteInterpreter{model->weight, {}, {}};
}

void TfLiteInterpreterDelete(TfLiteInterpreter* interpreter) {
    delete interpreter;
}

TfLiteStatus TfLiteInterpreterAllocateTensors(TfLiteInterpreter*) {
    return kTfLiteOk;
}

TfLiteStatus TfLiteInterpreterInvoke(TfLiteInterpreter* interpreter) {
    matmul(interpreter->input.numbers, &interpreter->weight, interpreter->output.numbers, size, 1, 1);
    return kTfLiteOk;
}

TfLiteTensor* TfLiteInterpreterGetInputTensor(TfLiteInterpreter* interpreter, int) {
    return &interpreter->input;
}

const TfLiteTensor* TfLiteInterpreterGetOutputTensor(const TfLiteInterpreter* interpreter, int) {
    return &interpreter->output;
}

size_t TfLiteTensorByteSize(const TfLiteTensor* tensor) {
    return sizeof(tensor->numbers);
}

void* TfLiteTensorData(const TfLiteTensor* tensor) {
    return tensor->numbers;
}
