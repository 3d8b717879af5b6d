/* Runs a model with TensorFlow Lite's C API. The model beside this file turns each 2.0 into 6.0.
   Usage: example [MODEL]. The exit status is 1 for a wrong answer, and 2 for an error. */
#include <stdio.h>

#include "tensorflow/lite/c/c_api.h"

static int fail(const char* what) {
    fprintf(stderr, "error: %s\n", what);
    return 2;
}

int main(int argc, char** argv) {
    printf("version %s\n", TfLiteVersion());
    TfLiteModel* model = TfLiteModelCreateFromFile(argc > 1 ? argv[1] : "example.tflite");
    if (!model)
        return fail("The model cannot be read.");
    TfLiteInterpreter* interpreter = TfLiteInterpreterCreate(model, NULL);
    if (!interpreter || TfLiteInterpreterAllocateTensors(interpreter) != kTfLiteOk)
        return fail("The model cannot be prepared.");

    TfLiteTensor* input = TfLiteInterpreterGetInputTensor(interpreter, 0);
    size_t i;
    for (i = 0; i < TfLiteTensorByteSize(input) / sizeof(float); ++i)
        ((float*)TfLiteTensorData(input))[i] = 2.0f;
    if (TfLiteInterpreterInvoke(interpreter) != kTfLiteOk)
        return fail("The model cannot be run.");

    const TfLiteTensor* output = TfLiteInterpreterGetOutputTensor(interpreter, 0);
    const float* numbers = (const float*)TfLiteTensorData(output);
    float answer = numbers[0];
    for (i = 0; i < TfLiteTensorByteSize(output) / sizeof(float); ++i) {
        if (numbers[i] != 6.0f)
            answer = numbers[i];
    }
    printf("2.0 -> %.1f\n", answer);

    TfLiteInterpreterDelete(interpreter);
    TfLiteModelDelete(model);
    return answer == 6.0f ? 0 : 1;
}
