// NVML's queries read the driver's files, here in a folder of the test's own. The first card has
// the sensors of a desktop's, and the second those of a server's.
// RUN: rm -rf %t.pci && mkdir -p %t.pci/0000:c1:00.0/hwmon/hwmon3 %t.pci/0000:c2:00.0/hwmon/hwmon12
// RUN: put() { for pair; do echo "${pair#*=}" > "${pair%%%%=*}"; done; }; \
// RUN: cd %t.pci/0000:c1:00.0 && put mem_info_vram_total=17163091968 mem_info_vram_used=163091968 \
// RUN:   gpu_busy_percent=93 mem_busy_percent=41 vendor=0x1002 device=0x744c local_cpulist=0-3,9,66-67 \
// RUN:   'current_link_speed=2.5 GT/s PCIe' 'max_link_speed=16.0 GT/s PCIe' current_link_width=16 && \
// RUN: cd hwmon/* && put temp1_input=45000 temp2_input=61000 power1_average=212000000 pwm1=102 \
// RUN:   temp1_crit=100000 temp1_emergency=105000 power1_cap=303000000 freq1_input=2304000000 freq2_input=96000000 && \
// RUN: cd %t.pci/0000:c2:00.0/hwmon/* && put temp2_input=52000 power1_input=140000000 energy1_input=9000000000000
// RUN: %S/Inputs/run.sh %s %t -DHIPIFY_PCI_DEVICES='"%t.pci"'
#include <nvml.h>
#include <stdio.h>

static unsigned value;

static void show(const char *title, nvmlReturn_t status) {
    if (status == NVML_SUCCESS)
        printf("%s %u\n", title, value);
    else
        printf("%s: %s\n", title, nvmlErrorString(status));
}

int main(void) {
    nvmlDevice_t first, second, found;
    nvmlInit_v2();
    // CHECK: count 2
    // CHECK-NEXT: third: Invalid Argument
    show("count", nvmlDeviceGetCount(&value));
    nvmlDeviceGetHandleByIndex(0, &first);
    nvmlDeviceGetHandleByIndex_v2(1, &second);
    show("third", nvmlDeviceGetHandleByIndex(2, &found));

    char text[NVML_DEVICE_UUID_BUFFER_SIZE + NVML_DEVICE_PART_NUMBER_BUFFER_SIZE];
    // CHECK-NEXT: Card 1
    // CHECK-NEXT: short: Insufficient Size
    // CHECK-NEXT: 7.2.53211
    // CHECK-NEXT: GPU-01112131-4151-6171-8191-a1b1c1d1e1f1
    // CHECK-NEXT: by UUID 1
    nvmlDeviceGetName(second, text, 7), puts(text);
    show("short", nvmlDeviceGetName(second, text, 6));
    nvmlSystemGetDriverVersion(text, sizeof text), puts(text);
    nvmlDeviceGetUUID(second, text, sizeof text), puts(text);
    nvmlDeviceGetHandleByUUID(text, &found);
    show("by UUID", nvmlDeviceGetIndex(found, &value));

    nvmlPciInfo_t pci;
    nvmlDeviceGetPciInfo(first, &pci);
    // CHECK-NEXT: 00000000:C1:00.0 0000:C1:00.0 193 744c1002
    // CHECK-NEXT: by address 0
    // CHECK-NEXT: by short address 1
    // CHECK-NEXT: absent: Not Found
    printf("%s %s %u %x\n", pci.busId, pci.busIdLegacy, pci.bus, pci.pciDeviceId);
    nvmlDeviceGetHandleByPciBusId(pci.busId, &found);
    show("by address", nvmlDeviceGetIndex(found, &value));
    nvmlDeviceGetHandleByPciBusId("c2:00.0", &found);
    show("by short address", nvmlDeviceGetIndex(found, &value));
    show("absent", nvmlDeviceGetHandleByPciBusId("0001:c2:00.0", &found));
    // CHECK-NEXT: generation 1
    // CHECK-NEXT: best generation 4
    // CHECK-NEXT: width 16
    // CHECK-NEXT: cpus 20f c
    show("generation", nvmlDeviceGetCurrPcieLinkGeneration(first, &value));
    show("best generation", nvmlDeviceGetMaxPcieLinkGeneration(first, &value));
    show("width", nvmlDeviceGetCurrPcieLinkWidth(first, &value));
    unsigned long cpus[2];
    nvmlDeviceGetCpuAffinity(first, 1, cpus + 1);
    nvmlDeviceGetCpuAffinity(first, 2, cpus);
    printf("cpus %lx %lx\n", cpus[0], cpus[1]);

    nvmlMemory_t memory;
    nvmlUtilization_t busy;
    nvmlDeviceGetMemoryInfo(first, &memory);
    nvmlDeviceGetUtilizationRates(first, &busy);
    // CHECK-NEXT: 17163091968 17000000000 163091968, busy 93 41
    printf("%llu %llu %llu, busy %u %u\n", memory.total, memory.free, memory.used, busy.gpu, busy.memory);

    // CHECK-NEXT: degrees 45
    // CHECK-NEXT: degrees 52
    // CHECK-NEXT: milliwatts 212000
    // CHECK-NEXT: milliwatts 140000
    // CHECK-NEXT: limit 303000
    // CHECK-NEXT: fan 40
    // CHECK-NEXT: fan: Not Supported
    // CHECK-NEXT: clock 2304
    // CHECK-NEXT: memory clock 96
    // CHECK-NEXT: best clock 2100
    // CHECK-NEXT: millijoules 9000000000
    // CHECK-NEXT: no device: Invalid Argument
    show("degrees", nvmlDeviceGetTemperature(first, NVML_TEMPERATURE_GPU, &value));
    show("degrees", nvmlDeviceGetTemperature(second, NVML_TEMPERATURE_GPU, &value));
    show("milliwatts", nvmlDeviceGetPowerUsage(first, &value));
    show("milliwatts", nvmlDeviceGetPowerUsage(second, &value));
    show("limit", nvmlDeviceGetEnforcedPowerLimit(first, &value));
    show("fan", nvmlDeviceGetFanSpeed(first, &value));
    show("fan", nvmlDeviceGetFanSpeed(second, &value));
    show("clock", nvmlDeviceGetClockInfo(first, NVML_CLOCK_SM, &value));
    show("memory clock", nvmlDeviceGetClock(first, NVML_CLOCK_MEM, NVML_CLOCK_ID_CURRENT, &value));
    show("best clock", nvmlDeviceGetMaxClockInfo(first, NVML_CLOCK_GRAPHICS, &value));
    unsigned long long energy;
    nvmlDeviceGetTotalEnergyConsumption(second, &energy);
    printf("millijoules %llu\n", energy);
    show("no device", nvmlDeviceGetPowerUsage(0, &value));

    // CHECK-NEXT: slows at 100
    // CHECK-NEXT: stops at 105
    // CHECK-NEXT: reasons: Not Supported
    // CHECK-NEXT: samples 1
    // CHECK-NEXT: samples 1
    // CHECK-NEXT: sampled 41 1
    // CHECK-NEXT: future samples: Not Found
    show("slows at", nvmlDeviceGetTemperatureThreshold(first, NVML_TEMPERATURE_THRESHOLD_SLOWDOWN, &value));
    show("stops at", nvmlDeviceGetTemperatureThreshold(first, NVML_TEMPERATURE_THRESHOLD_SHUTDOWN, &value));
    unsigned long long reasons = nvmlClocksThrottleReasonNone;
    show("reasons", nvmlDeviceGetCurrentClocksThrottleReasons(first, &reasons));
    nvmlSample_t sample;
    nvmlValueType_t type;
    show("samples", nvmlDeviceGetSamples(first, NVML_TOTAL_POWER_SAMPLES, 0, &type, &value, NULL));
    show("samples", nvmlDeviceGetSamples(first, NVML_MEMORY_UTILIZATION_SAMPLES, 0, &type, &value, &sample));
    printf("sampled %u %d\n", sample.sampleValue.uiVal, type == NVML_VALUE_TYPE_UNSIGNED_INT);
    show("future samples", nvmlDeviceGetSamples(first, NVML_GPU_UTILIZATION_SAMPLES, ~0ull, &type, &value, &sample));
#ifdef SETTINGS
    // WARN: :[[@LINE+1]]:{{.*}}HIP has no 'nvmlDeviceSetPowerManagementLimit'; hipify-c supplies only
    nvmlDeviceSetPowerManagementLimit(first, 1), nvmlCheck(nvmlDeviceCount);
#endif
    return nvmlShutdown();
}
