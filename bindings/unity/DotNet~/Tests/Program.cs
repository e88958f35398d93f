// The runner, which stands in for a test framework so that no NuGet package is needed.
//
// Each public method of a class whose name ends in Tests is a test. One that takes a context runs in both axes.
using System;
using System.Linq;
using System.Reflection;
using Groundwork;

var runs = (
    from type in Assembly.GetExecutingAssembly().GetTypes()
    where type.Name.EndsWith("Tests", StringComparison.Ordinal)
    from test in type.GetMethods(BindingFlags.Public | BindingFlags.Static)
    from axes in test.GetParameters().Length == 0 ? new Axes?[] { null } : new Axes?[] { Axes.Gltf, Axes.Unity }
    let name = $"{type.Name}.{test.Name} {axes}".TrimEnd()
    where args.Length == 0 || args.Any(name.Contains)
    select (name, test, axes)).ToList();

int failed = 0;
foreach (var (name, test, axes) in runs)
{
    using Context? context = axes == null ? null : new Context(axes.Value);
    try
    {
        test.Invoke(null, context == null ? null : new object[] { context });
    }
    catch (TargetInvocationException failure)
    {
        failed++;
        Console.WriteLine($"FAILED {name}: {failure.InnerException}");
    }
}
Console.WriteLine($"{runs.Count - failed} of {runs.Count} C# tests passed.");
return failed == 0 && runs.Count > 0 ? 0 : 1;
